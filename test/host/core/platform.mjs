const isPhone = window.innerWidth < 600;

export const Platform = {
  isDesktop: !isPhone,
  isDesktopApp: !isPhone,
  isMobile: isPhone,
  isMobileApp: isPhone,
  isAndroidApp: isPhone,
  isIosApp: false,
  isPhone,
  isTablet: false,
  isMacOS: navigator.userAgent.includes('Mac'),
  isWin: navigator.userAgent.includes('Windows'),
  isLinux: navigator.userAgent.includes('Linux'),
  isSafari: false,
  resourcePathPrefix: `${location.origin}/files/`,
};

export const apiVersion = '1.13.0';

export const requireApiVersion = (version) => apiVersion.localeCompare(version, 'en', { numeric: true }) >= 0;
